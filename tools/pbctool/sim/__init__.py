"""From a scenario to a run, on either engine, and its report."""
