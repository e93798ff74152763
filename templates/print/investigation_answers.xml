{# Every answer of an investigation, with its reason as a small tree. #}
{% import "parts.xml" as parts %}
{% import "pairs.xml" as pairs %}
{% import "investigation_parts.xml" as own %}
{% set inquiry = sheet.plan.inquiry %}
{% set is_small = sheet.board_kind == "small" or inquiry.judge or (lesson.game.board.sites | length < 11 and lesson.game.board.rows | length > 1) %}
{% set across = 1 if sheet.board_kind == "long" and not inquiry.judge else (2 if is_small else 1) + theme.is_wide %}
{% macro words(key) %}{{ bold(sheet.words(key, **kwargs)) }}{% endmacro %}

{% macro answer(one, label, before="") %}
<box pad="narrow" pad-down="tight" spacing="hair">
  <row spacing="tight" valign="top">
    <badge shape="square" style="accent">{{ label }}</badge>{{ own.mover(one) }}
    {% if sheet.moods %}<figure of="{{ ref(mood(one.mark)) }}" size="1.5em" alt="{{ say('investigate.mark.' ~ one.mark) }}"/>
    {% else %}<text style="bold">{{ one.mark }} ×</text>{% endif %}
    <text share="1">{{ before }} {% for sentence in one.asides | list + one.reason %}{{ sentence }} {% endfor %}</text>
  </row>
  <figure of="{{ ref(one.move if inquiry.judge else one.tree) }}" alt="{{ one.alt }}" height="{{ 'picture-large' if inquiry.judge }}" snug="1" align="centre"/>
  <figure height="hair" grow="emblem"/>
</box>
{% endmacro %}

<page spacing="narrow" style="small" smallest="0.77">
  <top>{{ parts.title_line(pairs.words("answers") ~ ": " ~ lesson.title, "") }}</top>
  {% if not inquiry.judge %}<text>{{ pairs.words("trees") }}</text>{% endif %}
  <grid columns="{{ across }}" spacing="narrow">
    {% for one in sheet.rungs %}{{ answer(one, loop.index) }}{% endfor %}
    {% if inquiry.what_if %}
    {{ answer(sheet.challenge, "!", pairs.words("test") ~ ": " ~ words("challenge-answer")) }}
    {{ answer(sheet.case(inquiry.what_if), "?", pairs.words("what-if") ~ " " ~ words("what-if-answer")) }}
    {% endif %}
  </grid>
  <column whole="1" spacing="tight" style="small">
    {{ parts.section(pairs.words("pattern")) }}
    {{ own.pattern(sheet, mood, theme, true) }}
    <text>{{ words("pattern-answer") }}</text>
    {% if sheet.words("play-answer") %}<text>{{ words("play-answer") }}</text>{% endif %}
    {% if not inquiry.what_if %}<text>{{ words("what-if-answer") }}</text>{% endif %}
  </column>
  {{ parts.foot([credit(lesson.game, lang)]) }}
</page>
