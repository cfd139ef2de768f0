"""AppTest runs a script, and app.py only defines the app."""

import app

app.main()
