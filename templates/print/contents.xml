{% import "parts.xml" as parts %}
{% import "book.xml" as book %}
{% set roomy = across == 1 and theme.is_wide %}
<page spacing="gap">
  {{ parts.head(say("pack.collection.contents"), "", "emblem", ["light", "dark"]) }}
  {% if has_stars %}
  <row align="right" spacing="tight" style="small">
    {{ parts.sign("piece", ["winning"], "1.4em") }}<text>{{ say("pack.collection.starred") }}</text>
  </row>
  {% endif %}
  {% for name, games in chapters %}
  {{ book.bar(name, games[0].game.family.colour) if name }}
  {% for pair in games | batch(across) %}
  <row>{% for one in pair %}{{ book.game_card(one, "30%" if across == 1 else "side", roomy, pair | length == 1) }}{% endfor %}</row>
  {% endfor %}
  {% endfor %}
  {% for name, entries in appendices %}
  {{ book.bar(name) }}
  <grid columns="{{ 2 if theme.is_wide else 1 }}" order="down" spacing="apart" row-spacing="hair" gap="narrow">
    {% for title, page in entries %}
    <row valign="bottom" spacing="tight">
      <row share="1" valign="bottom" spacing="tight"><text>{{ title }}</text><line share="1" look="dotted"/></row>
      <text style="accent bold">{{ page }}</text>
    </row>
    {% endfor %}
  </grid>
  {% endfor %}
  {% if credits %}
  {{ book.bar(say("pack.credits.title")) }}
  <column style="small">{{ book.credits(credits) }}</column>
  {% endif %}
  {{ parts.foot() }}
</page>
