from random import Random

from ballistic.calculators.kit.question import Question, numeric
from ballistic.core.edition import Edition
from ballistic.core.numbers import decimal, percent, yen
from ballistic.core.working import Step
from ballistic.crew.settling import Record, fame_change, prize, prize_step, resale


def purse(random: Random, edition: Edition) -> Question:
    prices = [random.randrange(9000, 30000, 100) for _ in range(2)]
    text = f"Cars that cost {yen(prices[0])} and {yen(prices[1])} fight a duel. What is the prize?"
    why = Step("The prize is set by what the cars are worth, so add up their prices.", prize_step(prices, edition).rule)
    return numeric(text, prize(prices, edition), [why, prize_step(prices, edition)], random, "¥{}", step=1000)


def fame(random: Random, edition: Edition) -> Question:
    place = random.randint(1, len(edition.money.places))
    money = random.randrange(20000, 80000, 2000)
    change = fame_change(Record(place), money, edition)
    finish = edition.money.places[place - 1]
    text = f"{finish.name} is yours, with no kills, and the event's prize is {yen(money)}. How much fame do you gain?"
    why = (
        f"{finish.name} earns fame equal to {percent(finish.share)} of the prize, so you gain {decimal(change.total)}."
    )
    return numeric(text, change.total, [Step(why, change.terms[0].rule)], random, step=money // 20)


def selling(random: Random, edition: Edition) -> Question:
    price = random.randrange(600, 6000, 200)
    paid = resale(price, edition)
    step = Step(f"A shop pays {percent(edition.money.resale)} of the list price, which is {yen(paid)}.", "resale")
    text = f"You salvage a gun whose list price is {yen(price)}. What will a shop pay for it?"
    return numeric(text, paid, [step], random, "¥{}", step=price // 4)


QUESTIONS = purse, fame, selling
