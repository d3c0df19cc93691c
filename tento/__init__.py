"""What joins the parts: settings, the command line, and the desk's, the public's and the API's routes."""
