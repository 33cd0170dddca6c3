// Stand-ins for the little of Unity that the adapter uses. Unity itself cannot be installed here.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute { }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute
    {
        public readonly string tooltip;

        public TooltipAttribute(string tooltip) { this.tooltip = tooltip; }
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class RangeAttribute : Attribute
    {
        public readonly float min, max;

        public RangeAttribute(float min, float max)
        {
            this.min = min;
            this.max = max;
        }
    }

    public class MissingComponentException : Exception
    {
        public MissingComponentException(string message) : base(message) { }
    }

    public static class Time
    {
        public static float deltaTime { get; set; }
    }

    public class MonoBehaviour
    {
        public readonly List<object> Siblings = new List<object>();
        public bool enabled = true;
        public string name = "Sentry";

        public bool TryGetComponent<T>(out T component)
        {
            component = Siblings.OfType<T>().FirstOrDefault();
            return component != null;
        }

        // Unity finds its messages by name.
        public void SendMessage(string message)
        {
            GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(this, null);
        }
    }
}
