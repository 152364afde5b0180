def cycle(source, sink, first, second, wanted):
    """Keeps pouring from one pot into the other."""
    done, held, caught = [], 0, 0
    while held != wanted and caught != wanted:
        if len(done) > 4 * (source + sink):
            return None
        if held == 0:
            held = source
            done.append(f"FILL({first})")
        elif caught == sink:
            caught = 0
            done.append(f"DROP({second})")
        else:
            held, caught = max(0, held + caught - sink), min(sink, held + caught)
            done.append(f"POUR({first},{second})")
    return done


a, b, c = (int(word) for word in input().split())
found = [way for way in (cycle(a, b, 1, 2, c), cycle(b, a, 2, 1, c)) if way is not None]
best = min(found, key=len, default=None)
print("impossible" if best is None else "\n".join([str(len(best))] + best))
