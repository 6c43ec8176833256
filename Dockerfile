FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/sobremesa \
    && /opt/sobremesa/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home sobremesa \
    && install --directory --owner sobremesa --group sobremesa --mode 700 /data
COPY --from=build /opt/sobremesa /opt/sobremesa
ENV PATH=/opt/sobremesa/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    SOBREMESA_DATA_DIR=/data \
    SOBREMESA_HOST=0.0.0.0
USER 10001
EXPOSE 8000
CMD ["sobremesa", "serve"]
