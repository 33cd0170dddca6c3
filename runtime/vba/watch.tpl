Call Perform(TaskUpdate, m_state(level), False)
