[[?machine.uses.ticks]]if (Ticks < int.MaxValue) Ticks++;[[/]]
[[?machine.uses.elapsed]]Elapsed += dt;[[/]]
