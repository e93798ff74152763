{# The first page of a lesson: all that the teacher needs to get ready, and to run it. #}
{% import "parts.xml" as parts %}
{% import "aims.xml" as aims %}
{% macro words(key) %}{{ bold(say("lesson.page." ~ key, **kwargs)) }}{% endmacro %}
{% macro section(number, name) %}{{ parts.section(words(name ~ "-title"), number) }}{% endmacro %}
{% macro at(boards) %}{{ say("lesson.page.at", n=boards | length, span=span(boards)) }}{% endmacro %}
<page spacing="hair" smallest="0.73">
  {{ parts.head(title, words("facts", pupils=plan.pupils - plan.absent | length, minutes=plan.minutes, n=games | length), "clock") }}
  <row stacks="narrow" valign="top" spacing="apart" gap="section">
    <column share="56" spacing="hair">
      {{ section(1, "print") }}
      <text>
        {% if plan.absent %}{{ words("absent", n=plan.absent | length, span=span(numbers.pages["front"])) }}{% endif %}
        {{ words("print-all" if plan.absent else "print", n=numbers.sheets, paper=theme.paper, duplex=duplex) }}
      </text>
      <list labels="plain">
        {% for one in games %}
        {% set station, pages = one.station, one.pages %}
        <item label="{{ words('pages', span=span(numbers.pages[loop.index0])) }}">
          <text>
            <b>{{ one.title }}: </b>
            {{- words("drawn" if pages.per_page > 1 else "boards", n=one.boards | length * plan.copies(station), each=pages.per_page) }},
            {% if pages.board.pages | length > 1 %}{{ words("tiles", n=pages.board.pages | length) }}, {% endif %}
            {{- words("rules", n=plan.rule_pages(station)) }}
          </text>
        </item>
        {% endfor %}
        {% if "puzzles" in numbers.pages %}
        <item label="{{ words('pages', span=span(numbers.pages['puzzles'])) }}">
          <text><b>{{ words("puzzles") }}: </b>{{ words("cards", n=plan.boards | map("length") | sum) }}</text>
        </item>
        {% endif %}
        {% if large_copies %}
        <item label="{{ words('pages', span=span(numbers.pages['large'])) }}">
          <text><b>{{ words("large") }}: </b>{{ words("large-copies", n=large_copies, puzzles="puzzles" in numbers.pages) }}</text>
        </item>
        {% endif %}
      </list>
      <text>
        {{ words("lay-out", pairs=plan.stations | rejectattr("players", "==", 2) | list == []) }}
        {{ words("idle", n=plan.idle_boards | length, boards=plan.idle_boards | join(", ")) if plan.idle_boards }}
      </text>

      {{ section(2, "collect") }}
      {% call parts.material(to_collect) %}
      {% if plan.stations | selectattr("is_drawn") | list %}
      <row spacing="hair">{{ parts.sign("pencil") }}<text style="bold">{{ words("pencils") }}</text></row>
      {% endif %}
      {% endcall %}
      <text>{% for sentence in about_pieces %}{{ bold(sentence) }} {% endfor %}</text>
    </column>

    <column share="44" spacing="tight">
      {{ section(3, "timetable") }}
      <figure of="{{ ref(time_bar) }}" height="section" keep="1"/>
      <list labels="bold">
        {% for start, step, said in timetable %}
        <item label="{{ start }}–{{ start + step.minutes }}"><text style="{{ 'bold' if step.what == 'play' }}">{{ said }}</text></item>
        {% endfor %}
      </list>
      <text>
        {% if plan.stations | selectattr("players", ">", 1) | list %}{{ words("unfinished" if plan.round_minutes < plan.longest_game else "again") }}{% endif %}
        {{ " " ~ words("early", graded=is_graded) if "puzzles" in numbers.pages }}
      </text>
    </column>
  </row>

  {{ section(4, "teach") }}
  <text>{{ words("teach") }}</text>
  {% for one in games %}
  {% set text = one.text %}
  {% set about %}
  <heading style="heading plain">
    <b>{{ one.title }}</b> · {{ words("where", n=one.boards | length, span=span(one.boards), minutes=text.game.minutes) }}
  </heading>
  <text>
    {% if one.portion %}<b>{{ words("each-board") }}: </b>{{ one.portion }}. {% endif %}
    <b>{{ text.heading("start") }}: </b>{{ plain(text.start) }} <b>{{ text.heading("win") }}: </b>{{ one.win }}
  </text>
  <text>{% for card in text.rules %}<b>{{ card.number }}&#160;</b>{{ card.text }} {% endfor %}</text>
  {% if one.hints %}<text><b>{{ words("hint") }}: </b>{{ one.hints | join(" ") }}</text>{% endif %}
  {% endset %}
  {% if theme.is_wide %}
  <box colour="{{ text.game.family.colour }}" pad="narrow" gap="narrow">
    <row>
      <figure of="{{ ref(one.start) }}" alt="{{ say('labels.alt.start', title=one.title) }}" width="side" height="picture-small" grow="writing"/>
      <column share="1" spacing="hair">{{ about }}</column>
    </row>
  </box>
  {% else %}
  {# Without a frame, the words can run on to the next page. #}
  <column colour="{{ text.game.family.colour }}" spacing="hair" gap="gap">{{ about }}</column>
  {% endif %}
  {% endfor %}

  {{ section(5, "seats") }}
  {% if seats %}
  <text keep="1">{{ words("count-off") if not has_names }} {{ words("seats" if plan.rounds > 1 else "seats-once") }} {{ words("shared") if has_teams }}</text>
  {# Partners stand together. A few long names wrap, and do not widen every column. #}
  <grid narrowest="{{ 0.56 * seat_letters }}em" order="down" spacing="apart" row-spacing="none" gap="tight">
    {% for pair in seats | batch(2) %}
    <box look="ruled" pad="none" pad-down="tight">
      {% for name, way in pair %}
      <row spacing="tight" valign="top"><text share="1">{{ name }}</text><text style="bold">{{ way }}</text></row>
      {% endfor %}
    </box>
    {% endfor %}
  </grid>
  {% else %}
  {# Without names the children choose their seats, and then move group by group. #}
  <list labels="bold">
    {% for turns, said in changes %}
    <item label="{{ words('rounds', n=turns | length, span=span(turns)) }}"><text>{{ bold(said) }}</text></item>
    {% endfor %}
  </list>
  {% if plan.has_wanderers %}<text>{{ words("wanderers") }}</text>{% endif %}
  {% if has_teams %}<text>{{ words("left-over") }}</text>{% endif %}
  {% endif %}

  {% if answers %}
  {# Here the children do not see them, and they cost no sheet. #}
  {{ section(6, "answers") }}
  <grid columns="{{ 2 if not theme.is_wide else [answers | length, 4] | min if has_long_board else [answers | length, 4] | max }}" spacing="section" row-spacing="tight" gap="tight">
    {% for one in answers %}
    <row valign="top" spacing="tight" colour="{{ one.art.game.family.colour }}">
      <text style="bold">{{ loop.index }}.</text>
      <figure of="{{ ref(one.art.answer) }}" alt="{{ one.solution }}" share="1" height="{{ 'picture-small' if has_long_board else 'picture' }}" grow="emblem"/>
    </row>
    {% endfor %}
  </grid>
  {% endif %}
  {% if hints | select | list %}<text style="small">{% for hint in hints | select %}{{ bold(hint) }} {% endfor %}</text>{% endif %}
  {% set own_aims = aims_of(plan.stations | map(attribute="game"))[:2] %}
  <column gap="gap" style="small" whole="1">{{ aims.line(own_aims) }}{{ aims.grid(own_aims, "narrow") }}</column>
  {{ parts.small_parts() if plan.pieces }}
  {{ parts.foot() }}
</page>
