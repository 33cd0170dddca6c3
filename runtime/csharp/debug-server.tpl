private const int RoundMs = 10; // between reads, while an editor is attached
private const int IdleMs = 50; // between looks for one
private const int BeatMs = 1000;
private const int Burst = 64; // reports in a row that are not thinned out
private const int MaxGuests = 8;
private const int MaxStride = 127;

private static readonly object Gate = new object(); // instances may be ticked on several threads
private static readonly byte[] Input = new byte[MaxLine];
private static readonly System.Collections.Generic.List<DebugGuest> Guests = new System.Collections.Generic.List<DebugGuest>();

private static System.Net.Sockets.Socket listener, editor;
private static bool started, off, complained;
private static int firstPort = 23800, lastPort = 23899;
private static int lookedAt, servedAt, listenedAt, beatAt; // in milliseconds
private static int stride, session, round, beat, lastId;

// Send() and Receive() give the number of bytes, which may be 0, or -1 if the connection is over.

// Mono's Send() spins until all is sent, even on a socket that does not block. So it is only
// given pieces that are sure to fit.
private static int Send(System.Net.Sockets.Socket socket, byte[] bytes, int count)
{
    int sent = 0;
    try
    {
        while (sent < count && socket.Poll(0, System.Net.Sockets.SelectMode.SelectWrite))
        {
            sent += socket.Send(bytes, sent, System.Math.Min(count - sent, 1024), System.Net.Sockets.SocketFlags.None);
        }
    }
    catch (System.Net.Sockets.SocketException error)
    {
        if (error.SocketErrorCode != System.Net.Sockets.SocketError.WouldBlock) return -1;
    }
    return sent;
}

private static int Receive(System.Net.Sockets.Socket socket, int count)
{
    System.Net.Sockets.SocketError error;
    int received = socket.Receive(Input, 0, count, System.Net.Sockets.SocketFlags.None, out error);
    return received > 0 ? received : error == System.Net.Sockets.SocketError.WouldBlock ? 0 : -1;
}

private static uint Since(int then, int now)
{
    return unchecked((uint)(now - then));
}

private static void Tell(string message)
{
    System.Console.Error.WriteLine("karakuri: " + message);
}

private static bool ReadPorts(string setting)
{
    if (string.IsNullOrEmpty(setting)) return true;
    string[] ports = setting.Split('-');
    firstPort = ParseCount(ports[0]);
    lastPort = ParseCount(ports[ports.Length - 1]);
    if (ports.Length <= 2 && firstPort >= ports.Length - 1 && firstPort <= lastPort && lastPort <= 65535) return true;
    if (setting != "off") Tell("KARAKURI_DEBUG_PORT must be a port, a range such as 5000-5009, or off");
    return false;
}

private static bool ListenAt(int port)
{
    System.Net.Sockets.Socket socket = null;
    try
    {
        socket = new System.Net.Sockets.Socket(System.Net.Sockets.AddressFamily.InterNetwork,
            System.Net.Sockets.SocketType.Stream, System.Net.Sockets.ProtocolType.Tcp);
        socket.Bind(new System.Net.IPEndPoint(System.Net.IPAddress.Loopback, port));
        socket.Listen(64);
        socket.Blocking = false;
        if (port == 0) Tell(Name + " listens on " + socket.LocalEndPoint);
        listener = socket;
    }
    catch (System.Exception) // the port is taken, or the platform has no sockets
    {
        if (socket != null) socket.Close();
    }
    return listener != null;
}

private static void Listen(int now)
{
    listenedAt = now;
    for (int port = firstPort; port <= lastPort; port++)
    {
        if (ListenAt(port)) return;
    }
    if (!complained) Tell(Name + " has no free port for its debug link");
    complained = true;
}

private static void Detach()
{
    if (editor != null) editor.Close();
    editor = null;
    lineLength = 0;
    Output.SetLength(0);
}

// Unity unloads the scripts each time that it compiles them, and its process lives on.
private static void Shut(object sender, System.EventArgs args)
{
    lock (Gate)
    {
        off = true;
        Detach();
        if (listener != null) listener.Close();
    }
}

// Instances see the new session's number, and forget the last one's pauses.
private static void Attach(System.Net.Sockets.Socket socket)
{
    if (editor != null)
    {
        Put("bye");
        Flush();
    }
    Detach();
    editor = socket;
    session++;
    watched = 0;
    viewsLeft = sendsLeft = Burst;
    beatAt = servedAt;
    Orders.Clear();
    Breakpoints.Clear();
    Put(Hello);
}

// Reads a byte at a time, so as to leave what follows the handshake. Returns whether it is over.
private static bool Greet(DebugGuest guest)
{
    while (guest.Line.Length < 32 && guest.Line.IndexOf('\n') < 0)
    {
        int count = Receive(guest.Socket, 1);
        if (count == 0) return false;
        if (count < 0) break;
        guest.Line += (char)Input[0];
    }
    string line = guest.Line.Replace("\r\n", "\n");
    byte[] hello = Utf8.GetBytes(Hello + "\n");
    if (line == "karakuri-debug 1 list\n") Send(guest.Socket, hello, hello.Length);
    if (line == "karakuri-debug 1 attach\n") Attach(guest.Socket);
    else guest.Socket.Close();
    return true;
}

private static DebugGuest Accept()
{
    System.Net.Sockets.Socket socket = null;
    try
    {
        if (!listener.Poll(0, System.Net.Sockets.SelectMode.SelectRead)) return null;
        socket = listener.Accept();
        socket.Blocking = false;
        socket.NoDelay = true;
        return new DebugGuest { Socket = socket };
    }
    catch (System.Net.Sockets.SocketException)
    {
        if (socket != null) socket.Close();
        return null;
    }
}

// A guest that stays silent is pushed out by later ones.
private static void Welcome()
{
    for (int i = Guests.Count - 1; i >= 0; i--)
    {
        if (Greet(Guests[i])) Guests.RemoveAt(i);
    }
    for (int i = 0; i < MaxGuests; i++)
    {
        DebugGuest guest = Accept();
        if (guest == null) return;
        if (!Greet(guest)) Guests.Add(guest);
        if (Guests.Count <= MaxGuests) continue;
        Guests[0].Socket.Close();
        Guests.RemoveAt(0);
    }
}

// One round of work, of a bounded size. It reads once, so the last lines of an editor that has
// gone are obeyed before the next round finds that it has.
private static void Serve(int now)
{
    int earned = (int)(Since(servedAt, now) / RoundMs);
    viewsLeft = System.Math.Min(viewsLeft + earned, Burst);
    sendsLeft = System.Math.Min(sendsLeft + earned, Burst);
    servedAt = now;
    round++;
    if (listener == null && Since(listenedAt, now) >= BeatMs) Listen(now);
    if (listener != null) Welcome();
    if (editor == null) return;

    int count = Output.Length < Backlog ? Receive(editor, Input.Length) : 0;
    if (count < 0 || !Hear(Input, count))
    {
        Detach();
        return;
    }
    Flush();
    if (Output.Length > 0 || Since(beatAt, now) < BeatMs) return;
    beatAt = now;
    beat++;
    Put("beat");
}

// The clock costs more than a tick, so it is read less often for as long as it stands still.
private static void Look()
{
    int now = System.Environment.TickCount;
    if (!started)
    {
        started = true;
        off = !ReadPorts(System.Environment.GetEnvironmentVariable("KARAKURI_DEBUG_PORT"));
        System.AppDomain.CurrentDomain.DomainUnload += Shut;
        if (!off) Listen(now);
    }
    if (!off && Since(servedAt, now) >= (editor != null ? RoundMs : IdleMs)) Serve(now);
    stride = editor != null || now != lookedAt ? 0 : System.Math.Min(2 * stride + 1, MaxStride);
    lookedAt = now;
    debugCountdown = off ? int.MaxValue : stride;
}

private static DebugRecord Enrol([[machine]] m)
{
    DebugRecord it = m.debugRecord;
    bool known = it != null && ReferenceEquals(it.Owner, m);
    if (known && it.Session == session) return it;
    if (!known) lastId = lastId % int.MaxValue + 1;
    m.debugRecord = new DebugRecord { Owner = m, Id = known ? it.Id : lastId, Session = session };
    return m.debugRecord;
}

// Returns whether the instance may tick.
private static bool StartRecording([[machine]] m, DebugRecord it)
{
    if (m.Done || (it.Paused && it.Steps == 0)) return false;
    if (it.Steps > 0) it.Steps--;
    if (!IsFresh(m) || it.Ticks == 0)
    {
        it.Depth = DepthOf(m) - (IsFresh(m) ? 1 : 0);
        for (int i = 0; i < it.Depth; i++) it.Path[i] = StateAt(m, i);
    }
    it.Ticks++;
    it.Recording = true;
    return true;
}

public static void Enter([[machine]] m)
{
    DebugRecord it = m.debugRecord;
    if (!it.Recording) return;
    int depth = DepthOf(m);
    string from = it.Depth == 0 ? "-" : it.Path[System.Math.Min(depth, it.Depth) - 1];
    it.History[it.Entered++ % it.History.Length] = Spell(it.Ticks) + " " + from + " " + m.StateName;
    it.Path[depth - 1] = m.StateName;
    it.Depth = Returns(m) ? depth - 1 : depth;
    lock (Gate)
    {
        if (!Breakpoints.Contains(m.StateName)) return;
    }
    it.Paused = true;
    it.Steps = 0;
    it.Hit = m.StateName;
}

public static void Visit([[machine]] m, bool ticks, double dt)
{
    DebugRecord it = null;
    lock (Gate)
    {
        Look();
        if (editor != null)
        {
            it = Enrol(m);
            Obey(m, it);
            ticks = ticks && StartRecording(m, it);
        }
    }
    if (ticks) m.TakeTurn([[?machine.uses.elapsed]]dt[[/]]);
    if (it == null) return;
    it.Recording = false;
    lock (Gate)
    {
        if (editor == null || it.Session != session) return;
        if (ticks && it.Id == watched) viewDue = true;
        Report(m, it);
    }
}
