[[machine.notice|comment]]
// A module by itself, where no state or event can hide a class.
class Scripted_Record {
    static var line:String = "";

    public static function begin(kind:String):Void {
        line = "@kk " + kind;
    }

    public static function add(value:Dynamic):Void {
        line += Std.isOfType(value, String) ? " x" + haxe.io.Bytes.ofString(value).toHex() : " " + Std.string(value);
    }

    public static function end():Void {
        #if sys
        Sys.println(line);
        #else
        haxe.Log.trace(line, null);
        #end
    }

    public static function print(kind:String, ?value:Dynamic):Void {
        printAll(kind, value == null ? [] : [value]);
    }

    public static function printAll(kind:String, values:Array<Dynamic>):Void {
        begin(kind);
        for (value in values) add(value);
        end();
    }
}
