"""What hands are worth: the arithmetic under the advice, the chart and the edge."""
