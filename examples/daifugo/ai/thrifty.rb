# frozen_string_literal: true

# A Daifugō script made of rules of thumb: shed weak cards, keep groups whole, save strong cards
# for the end, and never be left with only a foul.

STRONG = 14 # an ace, or a 4 in a revolution
FOUL = 15 # the 2 and the Joker are at least this

def groups(cards)
  cards.group_by(&:value).values.flat_map do |equals|
    (1..equals.size).flat_map { |size| equals.combination(size).to_a }
  end
end

def stretches(cards)
  cards.group_by(&:suit).values.flat_map do |suited|
    (2..suited.size).flat_map { |size| suited.each_cons(size).to_a }
  end
end

# Whatever might be a play, with and without the Joker. CanPlay sorts out the rest.
def candidates(hand)
  plays = groups(hand) + stretches(hand)
  joker = hand.select { |card| card.suit.zero? }
  plays | plays.map { |play| play | joker }
end

# How many turns the weak cards will take, at one value a turn.
def weak_turns(cards)
  cards.select { |card| Rank(card) < STRONG }.uniq(&:value).size
end

def foul?(play, left)
  left.empty? ? play.any? { |card| Rank(card) >= FOUL } : left.all? { |card| Rank(card) >= FOUL }
end

# A pass scores 0.
def score(play, hand)
  left = hand - play
  return -100 if foul?(play, left)
  return 100 if left.empty?

  strong = play.count { |card| Rank(card) >= STRONG }
  return 50 - strong if strong == play.size && weak_turns(left) <= 1

  thrift(play, strong, weak_turns(hand), weak_turns(left))
end

# Turns saved, less the strong cards spent. Those grow cheaper as the end comes near.
def thrift(play, strong, turns_before, turns_after)
  (10 * (turns_before - turns_after)) + (8 - (Rank(play.first) / 2.0)) -
    (strong * (turns_after - 3) * 2).clamp(0..)
end

options = candidates(hand).select { |play| CanPlay(play) }
best = options.max_by { |play| score(play, hand) }
result = best && (table.empty? || score(best, hand).positive?) ? best : []
