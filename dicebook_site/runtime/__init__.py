"""What makes the pages live: Python for the browser, the scripts, and the service worker."""
