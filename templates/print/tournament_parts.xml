{# The words and signs that mean the same on all of a tournament's pages. #}
{% import "parts.xml" as parts %}

{% macro words(key) %}{{ say("tournament." ~ key, **kwargs) }}{% endmacro %}

{% macro tables(pool) %}{{ words("tables", many=pool.tables | length > 1, span=span(pool.tables)) }}{% endmacro %}

{# A table is always a white number on a dark square. #}
{% macro table_sign(number) %}<badge shape="square" style="accent">{{ number }}</badge>{% endmacro %}

{# It points at the child who moves first. #}
{% macro starts() %}{{ parts.sign("starts", size="section") }}{% endmacro %}

{# A group can send only one child on. #}
{% macro tie_break(plan, stage) %}
<text>{{ words("tie") }} {{ words("tie-goes-on" if stage + 1 < plan.stages | length else "tie-shared") }}</text>
{% endmacro %}
