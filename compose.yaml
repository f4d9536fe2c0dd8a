services:
  pinwheel:
    build: .
    env_file: .env
    environment:
      # The health check needs these, even if .env leaves them empty.
      HTTP_PORT: "8080"
      HTTP_HOST: 0.0.0.0
    volumes:
      - data:/app/data
    # Discord resets a token that connects 1,000 times in a day, so a crash loop must end.
    restart: on-failure:10
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
