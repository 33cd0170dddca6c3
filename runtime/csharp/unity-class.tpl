/// <summary>Advances a [[machine]] on every frame, and stops it when destroyed.</summary>
<<<?machine.functions
/// <remarks>A component of the same object must implement [[machine]].IHost.</remarks>
>>>
public partial class [[machine]]Behaviour : [[pack.unity]].MonoBehaviour
{
<<<?machine.params
    [System.Serializable]
    public sealed class ParamValues
    {
<<<*it in machine.params
<<<!loop.first

>>>
        [[?it.help]][[[pack.unity]].Tooltip([[it.help|quote]])][[/]]
        [[?it.min]][[?it.max]][[[pack.unity]].Range([[pack.single]][[it.min]], [[pack.single]][[it.max]])][[/]][[/]]
        public [[it.type]] [[it]] = [[it.value]];
>>>
    }

    // What the inspector shows. Scripts change Machine.Params.
    [[[pack.unity]].SerializeField]
    private ParamValues parameters = new ParamValues();

>>>
    [System.NonSerialized]
    private [[machine]] machine;

    /// <summary>Made at first use, so that another component's Awake may use it.</summary>
    public [[machine]] Machine
    {
        get
        {
            if (machine == null)
            {
                machine = new [[machine]]([[?machine.functions]]FindHost()[[/]]);
                [[?pack.with.debug]]machine.DebugName = name;[[/]]
                [[?machine.params]]CopyParams();[[/]]
            }
            return machine;
        }
    }

    protected virtual void Update()
    {
        Machine.Advance([[pack.unity]].Time.deltaTime);
    }

    protected virtual void OnDestroy()
    {
        if (machine != null) machine.Stop();
    }
<<<?machine.params

    // An edit in the inspector also reaches a machine that is running.
    protected virtual void OnValidate()
    {
<<<*it in machine.params
        [[?it.min]]if (parameters.[[it]] < [[it.min]]) parameters.[[it]] = [[it.min]];[[/]]
        [[?it.max]]if (parameters.[[it]] > [[it.max]]) parameters.[[it]] = [[it.max]];[[/]]
>>>
        if (machine != null) CopyParams();
    }

    private void CopyParams()
    {
<<<*it in machine.params
        machine.Params.[[it]] = parameters.[[it]];
>>>
    }
>>>
<<<?machine.functions

    private [[machine]].IHost FindHost()
    {
        [[machine]].IHost host;
        if (TryGetComponent(out host)) return host;
        enabled = false;
        throw new [[pack.unity]].MissingComponentException(name + " has no component that implements [[machine]].IHost");
    }
>>>
}
