from tento.settings import *  # noqa: F403
