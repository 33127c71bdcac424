"""What the verbs of every puzzle share: options, results, output, batches and the monitor."""
