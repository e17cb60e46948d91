# All that the host itself must keep, beside its main method: the class that it gives to its own mapper.
-if class hosts.Slot
-keep class hosts.Slot { public *; }
