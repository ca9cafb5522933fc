from argparse import ArgumentParser
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import advice, answers, builds, fights, start_up, volleys

parser = ArgumentParser("python -m benchmarks")
parser.add_argument("site", type=Path, help="the built rulebook")
parser.add_argument("voici", type=Path, help="the site that benchmarks/voici/build made")
parser.add_argument("--only", choices=["start-up", "answers", "advice", "fights", "volleys", "builds"])
options = parser.parse_args()

with sync_playwright() as playwright:
    if options.only in (None, "start-up"):
        start_up.report(playwright, options.site, options.voici)
    if options.only in (None, "answers"):
        answers.report(playwright, options.site)
    if options.only in (None, "advice"):
        advice.report(playwright, options.site)
    if options.only in (None, "fights"):
        fights.report(playwright, options.site)
if options.only in (None, "volleys"):
    volleys.report()
if options.only in (None, "builds"):
    builds.report()
