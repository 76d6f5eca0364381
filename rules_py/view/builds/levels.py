def levels_of(*a):
    return None
