var door = new Door();
door.Tick();
System.Console.WriteLine(door.Vars.Visits);
