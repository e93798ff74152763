{# A week's homework for two children, to cut in half. #}
{% import "parts.xml" as parts %}
{% set game = sheet.game %}
{% set is_long = sheet.has_long_board %}
{% macro half() %}
<column height="48.5%" spacing="narrow">
  <box look="head" pad-down="narrow">
    <row spacing="wide" valign="bottom">
      <column share="1">
        <heading level="1" style="subtitle" fit="line">{{ game.title(lang) }}</heading>
        <text style="small">{{ say("club.homework") }} · {{ week }}</text>
      </column>
      <column width="column-small">{{ parts.blank(say("pack.puzzle.name")) }}</column>
    </row>
  </box>
  <text>{% for words in sheet.instructions() %}{{ bold(words) }} {% endfor %}</text>
  <grid rest="1" columns="{{ 2 if is_long else 3 }}" rows="{{ 2 if is_long else 1 }}" spacing="narrow">
    {% for puzzle in sheet.puzzles %}
    {% set one = sheet.card(puzzle) %}
    <box pad="narrow" spacing="tight">
      <row spacing="tight">
        <badge style="accent">{{ loop.index }}</badge>
        {{ parts.sign("piece", [one.mover], "1.4em") if one.mover }}
        <text share="1" style="bold">{{ one.task if is_long }}</text>
        <row spacing="none" alt="{{ say('labels.alt.stars', n=one.stars) }}">
          {% for n in range(3) %}{{ parts.sign("grade", ["earned" if n < one.stars else ""], "1.2em") }}{% endfor %}
        </row>
      </row>
      {% if not is_long %}<text style="bold">{{ one.task }}</text>{% endif %}
      {% for note in one.asides %}<text style="note">{{ note }}</text>{% endfor %}
      {% for rule in one.reminders %}<text style="note">{{ bold(rule.words[0][2]) }}</text>{% endfor %}
      <figure of="{{ ref(one.art.question) }}" alt="{{ one.position }}" height="cell" grow="100%"/>
    </box>
    {% endfor %}
  </grid>
  <text style="foot quiet">{{ credit(game, lang) }}</text>
</column>
{% endmacro %}
<page use="cut" spacing="gap">
  {{ half() }}
  <line look="dashed"/>
  {{ half() }}
</page>
