"""From a run's lines to its report, the same for every engine."""
