{# Puzzle cards. The flap at the right is as wide as the answer, so that folding it over hides both that and the reason. #}
{% import "parts.xml" as parts %}
{% from "puzzle_parts.xml" import stars, asides %}
{% set count = sheet.puzzles | length %}
{% set rows = [count, 2 if theme.large_print or count == 4 else 3] | min %}
<page use="cut" spacing="none">
  {% for puzzle in sheet.puzzles %}
  {% set one = sheet.card(puzzle) %}
  <box look="cut" pad="none" pad-down="gap" height="{{ 99.9 / rows }}%" role="puzzle-card">
    <row spacing="none" valign="top">
      <box share="40" look="none" pad-down="none" spacing="tight">
        <row spacing="tight">
          <badge style="large accent">{{ loop.index }}</badge>
          <text share="1" style="small accent">{{ sheet.pages.title }}</text>
          {{ stars(one.stars, "1.1em") }}
        </row>
        <row spacing="tight" style="heading">
          {{ parts.sign("piece", [one.mover], "1.5em") if one.mover }}
          <text share="1" style="bold">{{ one.task }}</text>
        </row>
        {% if sheet.hint(puzzle) %}<text style="note">{{ bold(sheet.hint(puzzle)) }}</text>{% endif %}
        <column style="note">{{ asides(sheet, one) }}</column>
        <figure of="{{ ref(one.art.question) }}" alt="{{ one.position }}" role="question" rest="1" height="97%"/>
      </box>
      <box share="30" look="none" pad-down="none" spacing="tight">
        <text style="heading accent bold">{{ say("shelf.answer") }}</text>
        <figure of="{{ ref(one.art.answer) }}" alt="{{ one.solution }}" role="answer" rest="1" height="97%"/>
      </box>
      <figure of="{{ ref(fold_line) }}" width="tight" height="99%" role="fold"/>
      <box share="30" look="none" pad-down="none" spacing="tight">
        <text style="heading accent bold">{{ say("shelf.why") }}</text>
        <text style="{{ 'large' if theme.allows_small_print }}">{{ sheet.why(puzzle) }}</text>
      </box>
    </row>
  </box>
  {% endfor %}
  {{ parts.foot([say("shelf.cut-and-fold")]) }}
</page>
