"""FairStress-Core: calibrate items, draw a weighted subset, and measure its error."""
