"""The pad and its API, devices and their holds, incidents, the review queue and scoresheets."""
