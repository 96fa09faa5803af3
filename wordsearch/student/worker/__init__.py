"""All that runs a student's code. In the site, only the sandbox has these modules."""
