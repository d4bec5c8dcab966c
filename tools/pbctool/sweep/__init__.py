"""Many runs: settings crossed with seeds, and their statistics."""
