// Does to the component what Unity's inspector and player would, and prints what comes of it.
using System;
using System.Linq;
using System.Reflection;
using Castle;
using UnityEngine;

internal sealed class Scene : Sentry.IHost
{
    public void Say(string text, double sight) { Console.WriteLine(text + " " + sight); }

    private static SentryBehaviour.ParamValues Inspect(SentryBehaviour component)
    {
        return (SentryBehaviour.ParamValues)component.GetType()
            .GetFields(BindingFlags.Instance | BindingFlags.NonPublic)
            .Single(field => field.IsDefined(typeof(SerializeField), false)).GetValue(component);
    }

    private static void Main()
    {
        var sentry = new SentryBehaviour();
        var shown = Inspect(sentry);
        foreach (var field in shown.GetType().GetFields())
        {
            var range = field.GetCustomAttribute<RangeAttribute>();
            var tip = field.GetCustomAttribute<TooltipAttribute>();
            Console.WriteLine(field.Name + " = " + field.GetValue(shown)
                + (range == null ? "" : " from " + range.min + " to " + range.max)
                + (tip == null ? "" : ": " + tip.tooltip));
        }

        // In the editor there is no host yet, and no machine is needed.
        shown.Sight = 10;
        sentry.SendMessage("OnValidate");
        sentry.Siblings.Add(new Scene());
        Time.deltaTime = 0.5f;
        for (int frame = 0; frame < 3; frame++) sentry.SendMessage("Update");

        shown.Sight = 12;
        shown.Lives = -4;
        shown.Noise = 99;
        sentry.SendMessage("OnValidate");
        Console.WriteLine("held to " + sentry.Machine.Params.Lives + " and " + sentry.Machine.Params.Noise);
        sentry.SendMessage("OnDestroy");

        var lonely = new SentryBehaviour();
        try
        {
            lonely.SendMessage("Update");
        }
        catch (TargetInvocationException error)
        {
            Console.WriteLine(error.InnerException.Message + "; enabled: " + lonely.enabled);
        }
        lonely.SendMessage("OnDestroy");
    }
}
