"""An exercise that is answered with controls and a Check button, and remembers its answer."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from dicebook.classroom.exercises import markup
from dicebook.classroom.exercises.exercise import Coincidence, Exercise, feedback
from dicebook.classroom.exercises.saved import Saved
from dicebook.classroom.exercises.scheme import Mistake, Scheme, Verdict
from dicebook.classroom.panel import State
from dicebook.classroom.parts import Control, Html, Part, button

_REMINDERS = {
    "right": "Right.",
    "wrong": "Not yet. Press Check to see why.",
    "guessed": "Guess noted.",
    "written": "Written.",
}


class Form(Exercise):
    """A subclass supplies the controls and the marking scheme, and then calls `_check_own_answers`."""

    _scheme: Scheme
    _button = "Check"
    _wrong_is_dict = False

    @abstractmethod
    def _controls(self, response: str, check: Control) -> Sequence[Part]:
        """The controls, holding `response`. They include `check`."""

    @property
    def _spoken(self) -> str:
        """The question as part of its box's name, so that a screen reader can tell the boxes apart."""
        return markup.plain(" ".join(self._question.split())).replace("$", "")

    def check(self, response: object) -> Verdict:
        return self._scheme.mark(response if isinstance(response, str) else self._spelt(response))

    def _spelt(self, response: object) -> str:
        """A response that a program gave as a Python value, spelt as a reader's would be saved."""
        return ""

    def _wrong_answers(self, wrong: object) -> list[tuple[Any, str, str]]:
        """The author's `wrong`: each answer, its feedback, and its misconception if it has one."""
        if isinstance(wrong, Mapping):
            self._wrong_is_dict = True
            wrong = [(key, *says) if isinstance(says, tuple) else (key, says) for key, says in wrong.items()]
        wrong = [] if wrong is None else wrong
        if not isinstance(wrong, list) or any(
            type(each) is not tuple or len(each) not in (2, 3) for each in wrong
        ):
            raise self._author_error(
                "`wrong` must be a dict from each wrong answer to its feedback, "
                "or a list of (answer, feedback) or (answer, misconception, feedback)."
            )
        found = []
        for answer, *named, text in wrong:
            says = self._required_text("the feedback on a wrong answer", text)
            name = self._required_text("a misconception's name", named[0]) if named else ""
            found.append((answer, says, name))
        return found

    def _check_own_answers(self) -> None:
        """Refuse an exercise whose own answers would not be marked as its author meant."""
        if self.check(self._right_response()).status != "right":
            raise self._author_error(f"the answer {self._answer[:40]} is too long to be typed in.")
        for mistake in self._mistakes:
            verdict = self.check(mistake.response)
            if verdict.status in ("right", "near"):
                raise self._coincidence(mistake, "would be marked right. Take it out")
            has_twin = sum(other.name == mistake.name for other in self._mistakes) > 1
            if has_twin or verdict.expected != mistake.name:
                raise self._coincidence(mistake)

    def _coincidence(self, mistake: Mistake, how: str = "coincides with another. Keep only one") -> Exception:
        return self._author_error(f"the wrong answer {mistake.name} {how}.", Coincidence)

    def _prove(self) -> None:
        """Raise Coincidence if this is not fit to be a variant, whose numbers no author has looked at."""
        if self._wrong_is_dict:
            raise self._author_error(
                "in a recipe, give `wrong` as a list of (answer, feedback), since a dict would hide "
                "two wrong answers that come out the same."
            )

    def _fitted(self, response: str) -> str:
        """As much of a saved response as the controls can hold."""
        return response

    def _edited(self, response: str, name: str, value: Any) -> str:
        """The response after the reader has changed a control."""
        return self._fitted(value) if name == "response" and isinstance(value, str) else response

    def start(self) -> State:
        # "marked" is the response that the last try was spent on.
        return {"response": "", "marked": None, "tries": 0, "feedback": "", "saved": None}

    def step(self, state: State, name: str, value: Any) -> State:
        response = state["response"]
        if name == "check":
            verdict = self.check(response)
            status = self._status(verdict)
            state = state | {"feedback": feedback(verdict.message, status)}
            if status == "draft":
                return state
            tries = state["tries"] + (response != state["marked"])
            return self._saving(state | {"marked": response, "tries": tries}, status)
        edited = self._edited(response, name, value)
        if edited == response:
            return state
        state = state | {"response": edited, "feedback": ""}
        guess_stands = self._level == "guess" and state["marked"] is not None
        return state if guess_stands else self._saving(state, "draft")

    def restore(self, state: State, saved: Any) -> State:
        state = self.start() | {"saved": saved}
        before = Saved.from_json(saved)
        if before is None:
            return state
        response = state["response"] = self._fitted(before.response)
        if before.question != self._fingerprint:
            gone = "" if response == before.response else f" You had {markup.code(before.response)}."
            changed = feedback(f"This question has changed.{gone}", "draft db-brief")
            return state | {"feedback": changed if before.response else ""}
        state["tries"] = before.tries
        status = "draft" if before.status == "draft" else self._status(self.check(response))
        if status != "draft":
            state |= {"marked": response, "feedback": feedback(_REMINDERS[status], f"{status} db-brief")}
        return state if status == before.status else self._saving(state, status)

    def view(self, state: State) -> Sequence[Part]:
        question, help = super().view(state)
        check = button("check", "Guess" if self._level == "guess" else self._button, "db-main")
        verdict = Html("db-feedback", state["feedback"], announced=True)
        return [question, *self._controls(state["response"], check), verdict, help]

    def details(self) -> dict[str, Any]:
        return super().details() | {"marking": self._scheme.to_json()}

    def _status(self, verdict: Verdict) -> str:
        if verdict.status == "unreadable":
            return "draft"
        if self._level == "guess":
            return "guessed"
        return "wrong" if verdict.status == "near" else verdict.status

    def _saving(self, state: State, status: str) -> State:
        saved = Saved(self._fingerprint, state["response"], status, state["tries"])
        return state | {"saved": saved.to_json()}
