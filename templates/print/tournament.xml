{# A tournament's first page, which is all that the teacher has to read. #}
{% import "parts.xml" as parts %}
{% from "tournament_parts.xml" import words, points, decider %}
{% set game, kit, pools = plan.game, plan.kit, plan.stages[0].pools %}
{% macro section(name) %}{{ parts.section(words("heads." ~ name)) }}{% endmacro %}
<page spacing="hair" smallest="0.82">
  {% set facts = [title, words("pupils", n=plan.count), words("ladder.title") if plan.ladder_rounds else words("groups", n=pools | length), words("table-count", n=plan.tables)] %}
  {{ parts.head(words("title", game=game.title(lang)), facts | select | join(" · "), "trophy") }}

  {{ section("print") }}
  <text keep="1">{{ words("print-duplex" if duplex else "print", n=numbers.total, sheets=numbers.sheets, paper=theme.paper) }}</text>
  {{ parts.table([words("column-pages"), words("column-what"), words("column-use")], contents, "0.1 2 5") }}

  {{ section("collect") }}
  {{ parts.material(to_collect) }}
  <text>
    {{ words("each-table", pieces=portion) if portion }}
    {{ words("piece-size", size=piece) if kit.kind == "pieces" }}
    {{ words("own-pencils" if kit.kind == "pencils" else "pencils") }}
  </text>

  {{ section("time") }}
  <text>{% for said in time %}{{ said }} {% endfor %}</text>

  {{ section("play") }}
  <list>{% for step in steps %}<item label="{{ loop.index }}."><text>{% for said in step %}{{ said }} {% endfor %}</text></item>{% endfor %}</list>

  {{ section("score") }}
  <text>
    {{ points(plan) }}
    {% if plan.ladder_rounds %}{{ words("ladder.rank") }}
    {% else %}{{ words("tie") }} {{ words("tie-both" if plan.final_rounds else "tie-shared") }}{% endif %}
  </text>
  {{ decider(plan) }}
  {{ parts.small_parts() if kit.supply }}
  {{ parts.foot() }}
</page>
