# frozen_string_literal: true

# Runs one turn of a Ruby script. request.h describes the request and the answer.
module DaifugoRunner
  ANSWER_FD = 3
  SUIT_SIGNS = { 1 => "\u2660", 2 => "\u2665", 4 => "\u2666", 8 => "\u2663" }.freeze
  VALUE_NAMES = { 11 => 'J', 12 => 'Q', 13 => 'K', 14 => 'A', 15 => '2' }.freeze

  class BadResult < StandardError; end

  # Cannot be changed, and equals any card of its suit and value.
  class Card
    attr_reader :suit, :value

    def initialize(suit, value)
      @suit = Integer(suit)
      @value = Integer(value)
      freeze
    end

    def ==(other)
      other.is_a?(Card) && suit == other.suit && value == other.value
    end
    alias eql? ==

    def hash
      [suit, value].hash
    end

    def to_s
      suit.zero? ? 'JK' : "#{VALUE_NAMES.fetch(value, value)}#{SUIT_SIGNS.fetch(suit, '?')}"
    end
    alias inspect to_s
  end

  Seat = Struct.new(:Count, :Previous)

  # The turn as the host sent it.
  class Request
    def initialize(text)
      @lines = text.lines.map(&:split).group_by(&:shift)
      @plays = @lines.fetch('play', []).to_h { |words| [words.sort, true] }
    end

    def number(name)
      Integer(@lines[name][0][0])
    end

    def revolution?
      number('revolution') == 1
    end

    def legal?(cards)
      cards.all?(Card) && @plays.key?(DaifugoRunner.spell(cards))
    end

    def variables
      {
        hand: parse_cards(@lines['hand'][0]), table: parse_cards(@lines['table'][0]),
        rank: number('rank'), suit: number('suit'), mode: number('mode'), revolution: revolution?,
        history: history, rand: Random.new(number('seed')),
        # Declared here so that a script can set it from inside a block.
        result: nil
      }
    end

    private

    def history
      @lines['other'].map { |count, *previous| Seat.new(Integer(count), parse_cards(previous)) }
    end

    def parse_cards(words)
      words.map { |word| Card.new(*word.split(':')) }
    end
  end

  # Included in Object, where a script's own names win over these without a warning.
  module Helpers
    First = 0
    Normal = 1
    Multiple = 2
    Sequence = 4
    SuitBound = 8
    SequenceBound = 16

    private

    def IsSameRank(cards)
      cards.any? && (cards.map(&:value).uniq - [0]).size <= 1
    end

    def IsSameSuit(cards)
      cards.any? && (cards.map(&:suit).uniq - [0]).size <= 1
    end

    def IsSequence(cards)
      cards = cards.to_a
      return false unless cards.size.between?(2, 13) && cards.uniq == cards && IsSameSuit(cards)

      low, high = (cards.map(&:value) - [0]).minmax
      high - low < cards.size
    end

    def CanPlay(cards)
      REQUEST.legal?(cards)
    end

    def Rank(card)
      return 16 if card.suit.zero?

      REQUEST.revolution? ? 18 - card.value : card.value
    end
  end

  # RubyGems takes most of Ruby's start-up time, so it is loaded only for a script that needs it.
  module LazyGems
    private

    def require(feature)
      super
    rescue LoadError
      raise unless super('rubygems')

      retry
    end

    def gem(...)
      require 'rubygems'
      super
    end
  end

  class << self
    def spell(cards)
      cards.map { |card| "#{card.suit}:#{card.value}" }.sort
    end

    def main
      answers = IO.new(ANSWER_FD, 'wb')
      answers.sync = answers.close_on_exec = true
      prepare
      process = Process.pid
      answers.write("started\n")
      line = answer
      answers.write("#{line[0, 1000].tr("\r\n", '  ')}\n") if Process.pid == process
    end

    private

    def prepare
      $PROGRAM_NAME = PATH
      $stdout.sync = true
      srand(REQUEST.number('seed') + 1)
      Object.include(Helpers, LazyGems)
      Object.autoload(:Gem, 'rubygems')
      REQUEST.variables.each { |name, value| SCOPE.local_variable_set(name, value) }
    end

    def answer
      run
      ['cards', *spell(result)].join(' ')
    rescue Exception => e # rubocop:disable Lint/RescueException -- a script may raise anything
      "error #{describe(e)}"
    end

    def run
      SCOPE.eval(with_line_feeds(source), PATH, 1)
    rescue SystemExit => e
      raise unless e.success?
    rescue LocalJumpError => e
      raise unless e.reason == :return
    end

    def result
      cards = SCOPE.local_variable_get(:result)
      raise BadResult, 'the script did not set result' if cards.nil?
      unless cards.is_a?(Array)
        raise BadResult, "result must be a list of cards, not #{kind(cards)}"
      end

      others = cards.grep_v(Card)
      raise BadResult, "result must hold only cards, not #{kind(others[0])}" unless others.empty?

      cards
    end

    def kind(object)
      object.class.to_s.delete_prefix('DaifugoRunner::')
    end

    def source
      text = File.read(PATH, mode: 'rb:BOM|UTF-8')
      return text.encode('UTF-8') unless text.encoding == Encoding::UTF_8
      return text if text.valid_encoding? || text.b.lines.first(2).join.match?(/coding[:=]/)

      text.force_encoding('Windows-31J').encode('UTF-8')
    rescue EncodingError
      text.force_encoding('ISO-8859-1').encode('UTF-8')
    end

    # Ruby takes a lone CR for a space.
    def with_line_feeds(text)
      text.b.gsub(/\r\n?/, "\n").force_encoding('UTF-8')
    end

    def describe(error)
      message = error.message.encode('UTF-8', invalid: :replace, undef: :replace).scrub
      return "#{PATH.scrub}: #{message}" if error.is_a?(BadResult)

      # A syntax error has its place in its message, and then quotes the source.
      parts = message.match(/^(.+?:\d+): (.*)/) if error.is_a?(SyntaxError)
      place, message = parts ? parts.captures : [blame(error), message]
      "#{place.scrub}: #{error.class}: #{message}"
    end

    # The innermost line of the script, or of a file beside it.
    def blame(error)
      frame = error.backtrace_locations&.find do |at|
        at.path == PATH || File.dirname(at.path.to_s) == FOLDER
      end
      frame ? "#{frame.path}:#{frame.lineno}" : PATH
    end
  end

  PATH = ARGV.shift.dup.force_encoding('UTF-8').freeze
  FOLDER = File.dirname(File.expand_path(PATH))
  REQUEST = Request.new(ARGV.shift)
  SCOPE = TOPLEVEL_BINDING.dup
end

DaifugoRunner.main
