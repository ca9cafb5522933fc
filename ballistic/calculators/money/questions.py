from random import Random

from ballistic.calculators.kit import Sum
from ballistic.calculators.kit.question import Question, numeric
from ballistic.core.edition import Edition
from ballistic.core.numbers import percent, yen
from ballistic.core.working import Step
from ballistic.crew.settling import Record, fame_change, prize, prize_step, resale


def purse(random: Random, edition: Edition) -> Question:
    prices = [random.randrange(9000, 30000, 100) for _ in range(2)]
    text = f"Cars that cost {yen(prices[0])} and {yen(prices[1])} fight a duel. What is the prize?"
    return numeric(text, prize(prices, edition), [prize_step(prices, edition)], random, "¥{}", step=1000)


def fame(random: Random, edition: Edition) -> Question:
    place, money = random.randint(1, len(edition.money.places)), random.randrange(20000, 80000, 2000)
    change = fame_change(Record(place), money, edition)
    finish = edition.money.places[place - 1]
    text = f"{finish.name} is yours, with no kills, and the event's prize is {yen(money)}. How much fame do you gain?"
    return numeric(text, change.total, [Sum("Fame", change)], random, step=money // 20)


def selling(random: Random, edition: Edition) -> Question:
    price = random.randrange(600, 6000, 200)
    paid = resale(price, edition)
    step = Step(f"A shop pays {percent(edition.money.resale)} of the list price, which is {yen(paid)}.", "resale")
    text = f"You salvage a gun whose list price is {yen(price)}. What will a shop pay for it?"
    return numeric(text, paid, [step], random, "¥{}", step=price // 4)


QUESTIONS = purse, fame, selling
