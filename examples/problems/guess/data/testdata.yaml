on_reject: continue
