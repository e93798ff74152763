{# A pair's page of the learning machine: its rules, its cards and a tally. #}
{% import "parts.xml" as parts %}
{% import "pairs.xml" as pairs %}
{% set game, count = lesson.game, machine.cards | length %}
{% set is_flat = game.board.bounds.width > 1.7 * game.board.bounds.height %}
{% macro words(key) %}{{ bold(say("machine." ~ key, **kwargs)) }}{% endmacro %}
{% set side = words("begins" if machine.side == game.start.turn else "follows") %}
<page spacing="narrow" smallest="0.86">
  {% set plays = words("plays", game=game.title(lang), side=lesson.played(game).rules.side(machine.side)) %}
  {{ pairs.head(lesson, (plays if lesson.board else game.title(lang) ~ ".") ~ " " ~ side, theme) }}
  {% if not lesson.board %}<text>{{ lesson.rules }}</text>{% endif %}
  <grid columns="{{ 3 if theme.is_wide else 1 }}" spacing="narrow">
    <box pad="narrow" spacing="hair">{{ pairs.step(1, words("find-title")) }}<text>{{ words("find." ~ machine.likeness) }}</text></box>
    <box pad="narrow" spacing="hair">
      {{ pairs.step(2, words("roll-title")) }}
      <text>{{ words("count" if machine.counts_round else "roll") }} {{ words("sticks" if game.board.is_tallied else "move") }}</text>
    </box>
    <box pad="narrow" spacing="hair">{{ pairs.step(3, words("learn-title")) }}<text>{{ words("learn") }}</text></box>
  </grid>
  <grid columns="{{ (2 if is_flat else 5 if count > 12 and game.board.sites | length < 13 else 4) if theme.is_wide else 1 if is_flat else 3 }}" spacing="tight">
    {% for card in machine.cards %}
    <box look="note" pad="tight" role="machine-card">
      {% if card.number %}<text style="note accent bold">{{ words("move-number", n=card.number) }}</text>{% endif %}
      {% for aside in game.rules.asides(card.position) %}<text style="note">{{ aside }}</text>{% endfor %}
      <figure of="{{ ref(picture(loop.index0)) }}" alt="{{ say('labels.alt.puzzle', position=game.format(card.position)) }}"
              height="{{ 'emblem' if is_flat else 'picture' }}" grow="picture-small"/>
    </box>
    {% endfor %}
  </grid>
  <box pad="narrow" spacing="tight" whole="1">
    {{ pairs.step(4, words("watch-title")) }}
    <text>{{ words("watch") }}</text>
    {% for first in [1, span_of_games + 1][:2 - theme.is_wide] %}
    {% set names = [words("we-won"), words("it-won")] + [pairs.words("nobody")] * (not machine.always_wins) %}
    {{ pairs.tally(names, range(first, first + span_of_games * (1 + theme.is_wide)), "1.6em") }}
    {% endfor %}
    {% if asks_why %}<column gap="section">{{ parts.blank(words("why")) }}</column>{% endif %}
  </box>
  {{ parts.foot([words("credit"), credit(game, lang)]) }}
</page>
