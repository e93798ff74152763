{% import "parts.xml" as parts %}
{% import "book.xml" as book %}
<page spacing="gap">
  {{ parts.head(say("pack.collection.start-here"), say("pack.collection.start-line"), "piece", ["winning"]) }}
  {% for one in games %}{{ book.game_card(one, "40%", theme.is_wide, true) }}{% endfor %}
  {{ parts.foot() }}
</page>
