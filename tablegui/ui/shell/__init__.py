"""The window and its frame. It knows no page, panel or mode: `ui/app.py` hands it those."""
