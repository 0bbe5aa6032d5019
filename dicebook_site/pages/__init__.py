"""Turn validated notebooks into the site's pages, sheets and downloads."""
