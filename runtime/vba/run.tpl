Call Perform(TaskRun, [[pack.current]], first)
