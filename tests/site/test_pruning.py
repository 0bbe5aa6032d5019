import pytest

from dicebook_site.pages.pruning import pruned


@pytest.mark.parametrize(
    ("css", "left"),
    [
        ("/* why */ .used, .gone, p .used.gone {top: 0}", ".used{top: 0}"),
        (".gone{top:0} p:not(.gone){top:0}", "p:not(.gone){top:0}"),
        (':is(.gone, p), a[href$=".gone"]{top:.5em}', ':is(.gone, p),a[href$=".gone"]{top:.5em}'),
        (
            "@media print{.gone{top:0}} @media (min-width:1px){.used{top:0}}",
            "@media (min-width:1px){.used{top:0}}",
        ),
        ('@import "x.css"; @keyframes gone{to{top:0}}', "@keyframes gone{to{top:0}}"),
    ],
)
def test_only_what_can_match_nothing_is_cut(css, left):
    assert pruned(css, {"used"}) == left
