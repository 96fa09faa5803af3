"""Journeys through the site in Chromium. As a package, they can share one browser."""
