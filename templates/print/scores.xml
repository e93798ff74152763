{# A page to note who won. It fills the places where a booklet would have an empty page. #}
{% import "parts.xml" as parts %}
<page spacing="gap">
  {{ parts.head(say("pack.scores.title"), "", "trophy") }}
  <table look="grid" widths="none none none" shares="1 1 1">
    <tr head="1" style="heading accent bold">
      {% for name in ("game", "players", "winner") %}<td><text>{{ say("pack.scores." ~ name) }}</text></td>{% endfor %}
    </tr>
    {% for _ in range(8 if theme.large_print else 12) %}<tr grow="100%"><td/><td/><td/></tr>{% endfor %}
  </table>
  {{ parts.foot() }}
</page>
