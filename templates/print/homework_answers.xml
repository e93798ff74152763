{# The answers to a club's homework, several weeks to a page. #}
{% import "parts.xml" as parts %}
<page spacing="narrow" style="note">
  <top>{{ parts.title_line(say("club.front.answers-bookmark"), "") }}</top>
  {% for number, week, sheet in sheets %}
  {% set across = 1 if not theme.is_wide else 3 %}
  <heading style="body accent" colour="{{ sheet.game.family.colour }}" gap="gap">{{ week }}: {{ sheet.game.title(lang) }}</heading>
  <grid columns="{{ across }}" spacing="narrow" colour="{{ sheet.game.family.colour }}">
    {% for puzzle in sheet.puzzles %}
    {% set one = sheet.card(puzzle) %}
    <box pad="narrow" spacing="hair" role="week-{{ number }}">
      <text><b>{{ loop.index }}. {{ one.task }}</b></text>
      <figure of="{{ ref(one.art.answer) }}" alt="{{ one.solution }}" height="picture-large" grow="{{ '45%' if sheets | length < 3 else 'emblem' }}"/>
      <text>{{ sheet.why(puzzle) }}</text>
    </box>
    {% endfor %}
  </grid>
  {% endfor %}
  {{ parts.foot() }}
</page>
