{# For the wall: how a child moves on the ladder. #}
{% import "parts.xml" as parts %}
{% from "tournament_parts.xml" import words, points, podium_of %}
{% macro rule(sign, said) %}
<box grow="apart" valign="centre"><row spacing="section">{{ parts.sign(sign, size="emblem") }}<text share="1">{{ said }}</text></row></box>
{% endmacro %}
<page spacing="gap" style="subtitle" smallest="0.86">
  <top>{{ parts.head(words("ladder.title"), plan.game.title(lang), "emblem", looks(plan.game)) }}</top>
  {{ rule("starts", words("ladder.starts", side="") ~ (" " ~ words("ladder.twice") if plan.games_per_meeting > 1 else "")) }}
  {{ rule("pencil", words("ladder.write") ~ " " ~ points(plan)) }}
  {{ rule("trophy", words("ladder.up")) }}
  {{ rule("no-trophy", words("ladder.down")) }}
  {{ rule("equal", words("ladder.even")) if plan.can_end_level }}
  {{ rule("people", words("ladder.ends")) }}
  {{ rule("clock", words("ladder.last")) }}
  {{ podium_of(plan.count) }}
  {{ parts.foot() }}
</page>
