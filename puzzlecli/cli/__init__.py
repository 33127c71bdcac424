"""The `puzzle` command: one thin module a verb. Only this package prints or exits."""

import gc

# Start-up makes thousands of objects that all stay alive, and the default of 700 has them scanned again and again.
gc.set_threshold(20_000)
