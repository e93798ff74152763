"""The web page and the static gallery: a second thin face on boardpress.api."""
