"""What the kernels need from C, each with a plain Python equivalent for machines without a compiler."""
