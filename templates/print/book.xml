{# The parts of a collection's own pages. #}
{% import "parts.xml" as parts %}

{% macro bar(name, colour=none) %}
<box look="head" pad="wide" pad-down="tight" gap="section" keep="1" colour="{{ colour }}"><heading style="child">{{ name }}</heading></box>
{% endmacro %}

{# A game with its page. One that has a whole row gets its inviting line, and one that is `roomy` larger type. #}
{% macro game_card(one, picture_width, roomy, is_alone) %}
{% set game = one.game %}
<box colour="{{ game.family.colour }}" pad="{{ 'gap' if roomy else 'narrow' }}" share="1" valign="centre">
  <row spacing="section">
    <figure of="{{ ref(partial(game_picture, game)) }}" alt="{{ say('labels.alt.game', title=one.title) }}"
            width="{{ picture_width }}" height="picture-small" grow="{{ 'column' if is_alone else 'writing' }}"/>
    <column share="1" spacing="hair" style="{{ 'large' if roomy else 'small' }}">
      <row spacing="narrow">
        <heading style="{{ 'board-title' if roomy else 'heading' }}" fit="{{ 'line' if roomy }}" share="1">{{ one.title }}</heading>
        <badge style="{{ 'subtitle' if roomy else 'child' }} accent">{{ one.page }}</badge>
      </row>
      {% if is_alone %}<text>{{ bold(one.invitation) }}</text>{% endif %}
      <row wrap="1" spacing="gap" gap="tight">
        {% for name, details, words in key_signs(game) %}
        <row spacing="hair">{{ parts.sign(name, details, "1.25em") }}<text>{{ words }}</text></row>
        {% endfor %}
        {{ parts.sign("piece", ["winning"], "1.4em") if one.is_starred }}
      </row>
      {% if one.rules_page %}<text style="accent bold">{{ say("pack.collection.rules-on", page=one.rules_page) }}</text>{% endif %}
    </column>
  </row>
</box>
{% endmacro %}

{# Each paragraph is printed only if it holds for one of the games. #}
{% macro credits(sections) %}
{% for name, paragraphs in sections %}
{{ parts.section(name) }}
{% for names, words in paragraphs %}<text gap="tight"><b>{{ names }} </b>{{ "– " if names and words }}{{ words }}</text>{% endfor %}
{% endfor %}
{% endmacro %}
