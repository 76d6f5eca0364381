import gc
import itertools
import json
import sys
from fractions import Fraction

rules = []
closed = []


def load(rules_json):
    rules.append(json.loads(rules_json))


def respond(request_json):
    request = json.loads(request_json)
    for reply in globals()[request.pop("do")](**request):
        yield json.dumps(reply)


def add(terms):
    yield str(sum(map(Fraction, terms)))


def describe():
    yield {"rules": rules, "closed": closed, "platform": sys.platform, "file": __file__}


def count(name, to=None):
    try:
        for number in itertools.islice(itertools.count(), to):
            sum(range(20_000))
            yield [name, number]
    finally:
        closed.append(name)


def spin():
    yield "spinning"
    while True:
        pass


def run(code):
    names = {}
    exec(code, names)
    yield names.get("reply")


def live_objects():
    gc.collect()
    yield sys.getallocatedblocks() or len(gc.get_objects())
