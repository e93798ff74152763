{# The board on which a group draws its start and plays. Below it stands what the editor asks for next.
   Without a `board`, the page tells the space that there is for one. #}
{% import "parts.xml" as parts %}
{% macro words(key) %}{{ bold(say("invent.board." ~ key)) }}{% endmacro %}
{% macro seat(look, side, turn) %}
<row spacing="tight" align="centre">
  {{ parts.pieces([look], say("invent.board.forward", side=say("labels.sides." ~ side))) }}
  <figure of="{{ ref(icon('step')) }}" size="1.4em" turn="{{ turn }}"/>
</row>
{% endmacro %}
<page spacing="narrow" use="flat">
  {% if theme.large_print %}
  {{ parts.title_line(words("title"), "") }}
  <text>{{ words("line") }}</text>
  {% else %}
  {{ parts.head(words("title"), words("line"), "pencil") }}
  {% endif %}
  <row wrap="1" spacing="apart" style="{{ '' if theme.large_print else 'large' }}">
    {{ parts.pieces(["light", "dark"], words("pieces")) }}
    {{ parts.pieces(["winning"], words("star")) }}
    {{ parts.pieces(["dark-mark"], words("hole")) }}
  </row>
  <figure height="hair" grow="{{ '100%' if board }}"/>
  {{ seat("dark", "B", 90) }}
  {% if board %}
  <figure of="{{ ref(board) }}" alt="{{ words('alt') }}" align="centre"/>
  {% else %}
  <figure role="space" rest="1" height="100%"/>
  {% endif %}
  {{ seat("light", "W", 270) }}
  <figure height="hair" grow="{{ '100%' if board }}"/>
  {% for key in ("name", "inventors", "note") %}
  <column gap="{{ 'narrow' if theme.large_print else 'apart' }}" style="{{ '' if theme.large_print else 'large' }}">{{ parts.blank(words(key)) }}</column>
  {% endfor %}
  <figure height="hair"/>
  {{ parts.ruler_foot("") }}
</page>
